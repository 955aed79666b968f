package org.sayso.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.state.IncrementalRemoteKeyedStateHandle;
import org.apache.flink.runtime.state.KeyedStateHandle;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.SstFileReader;
import org.sayso.core.io.Bytes;

/** All that a running stack holds, decompressed, as text to search. */
record StackContents(Up up, Path stack) {
  private static final String GZIP_MAGIC = asText(new byte[] {0x1f, (byte) 0x8b, 8});

  static String asText(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  /** Every record of every topic. */
  List<ConsumerRecord<byte[], byte[]>> records() {
    try (var consumer =
        new KafkaConsumer<>(
            Map.<String, Object>of("bootstrap.servers", up.address("kafka")),
            new ByteArrayDeserializer(),
            new ByteArrayDeserializer())) {
      List<TopicPartition> all =
          consumer.listTopics().values().stream()
              .flatMap(List::stream)
              .map(info -> new TopicPartition(info.topic(), info.partition()))
              .toList();
      consumer.assign(all);
      consumer.seekToBeginning(all);
      Map<TopicPartition, Long> ends = consumer.endOffsets(all);
      List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
      while (all.stream()
          .anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
        consumer.poll(Duration.ofMillis(100)).forEach(records::add);
      }
      return records;
    }
  }

  String kafka() {
    return records().stream()
        .flatMap(record -> Stream.of(record.key(), record.value()))
        .filter(Objects::nonNull)
        .map(StackContents::asText)
        .collect(joining("\n"));
  }

  String cdn() throws IOException {
    return files(stack.resolve("cdn"), Integer.MAX_VALUE);
  }

  /** The log, the registry and the notes. */
  String looseFiles() throws IOException {
    return files(stack, 1);
  }

  private static String files(Path folder, int depth) throws IOException {
    var text = new StringBuilder();
    try (Stream<Path> all = Files.walk(folder, depth)) {
      for (Path file :
          all.filter(Files::isRegularFile)
              .filter(file -> !file.toString().contains(".staged"))
              .toList()) {
        text.append(withGzipOpened(Files.readAllBytes(file)));
      }
    }
    return text.toString();
  }

  /** The newest checkpoint, with RocksDB's files read entry by entry. */
  String checkpoint() throws Exception {
    for (int attempt = 0; ; attempt++) {
      try (Stream<Path> all = Files.walk(stack.resolve("flink/checkpoints"))) {
        return decode(
            all.filter(file -> file.endsWith("_metadata"))
                .findAny()
                .orElseThrow(EOFException::new));
      } catch (IOException | UncheckedIOException replacedMeanwhile) {
        if (attempt == 20) {
          throw replacedMeanwhile;
        }
      }
    }
  }

  private String decode(Path metadata) throws IOException, RocksDBException {
    byte[] bytes = Files.readAllBytes(metadata);
    var text = new StringBuilder(withGzipOpened(bytes));
    var checkpoint =
        Checkpoints.loadCheckpointMetadata(
            new DataInputStream(new ByteArrayInputStream(bytes)),
            getClass().getClassLoader(),
            metadata.getParent().toString());
    for (var operator : checkpoint.getOperatorStates()) {
      for (var subtask : operator.getStates()) {
        for (KeyedStateHandle state : subtask.getManagedKeyedState()) {
          for (var table : ((IncrementalRemoteKeyedStateHandle) state).getSharedState()) {
            try (InputStream in = table.getHandle().openInputStream()) {
              text.append(entries(in.readAllBytes()));
            }
          }
        }
      }
    }
    return text.toString();
  }

  private String entries(byte[] table) throws IOException, RocksDBException {
    RocksDB.loadLibrary();
    var text = new StringBuilder();
    try (var options = new Options();
        var reading = new ReadOptions();
        var reader = new SstFileReader(options)) {
      reader.open(Files.write(stack.resolveSibling("table.sst"), table).toString());
      try (var entry = reader.newIterator(reading)) {
        for (entry.seekToFirst(); entry.isValid(); entry.next()) {
          text.append(asText(entry.key())).append(asText(entry.value()));
        }
      }
    }
    return text.toString();
  }

  private static String withGzipOpened(byte[] bytes) {
    String raw = asText(bytes);
    var text = new StringBuilder(raw);
    for (int at = raw.indexOf(GZIP_MAGIC); at >= 0; at = raw.indexOf(GZIP_MAGIC, at + 1)) {
      try {
        text.append(
            asText(
                Bytes.gunzip(Arrays.copyOfRange(bytes, at, bytes.length), 1 << 26).orElseThrow()));
      } catch (IOException notGzipAfterAll) {
        text.append('\n');
      }
    }
    return text.toString();
  }
}
