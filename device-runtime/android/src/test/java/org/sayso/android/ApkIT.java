package org.sayso.android;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.jf.dexlib2.DexFileFactory;
import org.jf.dexlib2.dexbacked.DexBackedDexFile;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.instruction.ReferenceInstruction;
import org.jf.dexlib2.iface.reference.FieldReference;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.jf.dexlib2.iface.reference.TypeReference;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The APK as it is shipped, libraries and all. */
class ApkIT {
  private static final Path APK = Path.of("target/sayso.apk");
  private static final String CHECKS_VERSION = "org/sayso/android/platform/ApiCompat";

  private static final Pattern OPTIONAL_TLS =
      Pattern.compile(
          "L(org/(conscrypt|bouncycastle|openjsse)/|android/net/ssl/SSLSockets;|javax/net/ssl/\\w+;->[gs]etApplicationProtocol)");
  private static final Map<String, ClassDef> SHIPPED = new HashMap<>();
  private static final Map<String, Clazz> ANDROID_8 = new HashMap<>();
  private static final Map<String, Set<String>> MEMBERS = new HashMap<>();

  @BeforeAll
  static void read() throws Exception {
    var container = DexFileFactory.loadDexContainer(APK.toFile(), null);
    for (String name : container.getDexEntryNames()) {
      DexBackedDexFile dex = container.getEntry(name).getDexFile();
      dex.getClasses().forEach(shipped -> SHIPPED.put(name(shipped.getType()), shipped));
    }
    try (var in =
        new ObjectInputStream(
            new GZIPInputStream(Files.newInputStream(Path.of("target/tools/api-26.signature"))))) {
      for (Object next; (next = in.readObject()) != null; ) {
        ANDROID_8.put(((Clazz) next).getName(), (Clazz) next);
      }
    }
  }

  private static String run(String... command) throws IOException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(out).isZero();
    return out;
  }

  @Test
  void itIsSignedSmallAndLeftOutOfBackups() throws IOException {
    assertThat(run("apksigner", "verify", "--verbose", APK.toString())).contains("Verifies");
    run("zipalign", "-c", "4", APK.toString());
    assertThat(Files.size(APK)).isLessThan(20_000_000);
    assertThat(run("aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", APK.toString()))
        .containsPattern("minSdkVersion\\S*=26")
        .containsPattern("targetSdkVersion\\S*=34")
        .containsPattern("allowBackup\\S*=false");
  }

  @Test
  void itHoldsEnglishAndWhatItsLibrariesLoad() throws IOException {
    try (var apk = new ZipFile(APK.toFile())) {
      assertThat(apk.stream().map(ZipEntry::getName))
          .contains(
              "org/sayso/core/ava/en-US/phone.ava",
              "org/sayso/core/ava/en-US/intents.model",
              "org/sayso/vectors/english.vectors",
              "org/sayso/core/ava/de-DE/risky-words.ava",
              "META-INF/services/io.grpc.NameResolverProvider")
          .anyMatch(name -> name.startsWith("org/commonmark/") && name.contains("entities"));
      assertThat(apk.getEntry("resources.arsc").getMethod())
          .as("Android 11 installs no other")
          .isEqualTo(ZipEntry.STORED);
    }
    assertThat(SHIPPED)
        .containsKeys(
            "io/grpc/internal/DnsNameResolverProvider",
            "io/grpc/internal/PickFirstLoadBalancerProvider");
  }

  @Test
  void allThatItRefersToIsInItOrInAndroid8() throws IOException {
    Map<String, Set<String>> missing = new TreeMap<>();
    SHIPPED.forEach(
        (name, shipped) ->
            references(shipped)
                .filter(reference -> !isPresent(reference))
                .forEach(
                    reference ->
                        missing
                            .computeIfAbsent(name, unused -> new TreeSet<>())
                            .add(reference.toString())));

    assertThat(missing.remove(CHECKS_VERSION))
        .as("the check sees newer calls")
        .anyMatch(call -> call.contains("createOnDeviceSpeechRecognizer"));
    missing.forEach(
        (name, references) -> references.removeIf(reference -> isNeverReached(name, reference)));
    missing.values().removeIf(Set::isEmpty);
    assertThat(missing).isEmpty();
  }

  /**
   * Guava and Protobuf try Unsafe and getTypeName, and do without them. gRPC has overloads for
   * callers who bring OkHttp 2. OkHttp looks for other TLS providers and newer Androids before it
   * uses one.
   */
  private static boolean isNeverReached(String referrer, String reference) {
    return (referrer.startsWith("com/google/")
            && (reference.startsWith("Lsun/misc/Unsafe;->")
                || reference.contains("Type;->getTypeName()")))
        || (referrer.startsWith("okhttp3/internal/platform/")
            && OPTIONAL_TLS.matcher(reference).lookingAt())
        || (referrer.startsWith("io/grpc/okhttp/")
            && reference.startsWith("Lcom/squareup/okhttp/"));
  }

  private static Stream<Object> references(ClassDef shipped) {
    List<Object> found = new ArrayList<>(supertypes(shipped));
    shipped.getFields().forEach(field -> found.add(field.getType()));
    for (Method method : shipped.getMethods()) {
      found.add(method.getReturnType());
      method.getParameterTypes().forEach(type -> found.add(type.toString()));
      if (method.getImplementation() != null) {
        for (Instruction instruction : method.getImplementation().getInstructions()) {
          if (instruction instanceof ReferenceInstruction referring) {
            found.add(
                referring.getReference() instanceof TypeReference type
                    ? type.getType()
                    : referring.getReference());
          }
        }
      }
    }
    return found.stream();
  }

  private static List<String> supertypes(ClassDef shipped) {
    return Stream.concat(Stream.of(shipped.getSuperclass()), shipped.getInterfaces().stream())
        .toList();
  }

  private static boolean isPresent(Object reference) {
    if (reference instanceof MethodReference method) {
      return method.getDefiningClass().startsWith("[")
          || has(name(method.getDefiningClass()), signature(method));
    } else if (reference instanceof FieldReference field) {
      return has(name(field.getDefiningClass()), signature(field));
    }
    return !(reference instanceof String type)
        || !type.endsWith(";")
        || SHIPPED.containsKey(name(type))
        || ANDROID_8.containsKey(name(type));
  }

  private static boolean has(String owner, String member) {
    ClassDef shipped = SHIPPED.get(owner);
    if (shipped != null) {
      return MEMBERS.computeIfAbsent(owner, unused -> members(shipped)).contains(member)
          || supertypes(shipped).stream().anyMatch(above -> has(name(above), member));
    }
    Clazz android = ANDROID_8.get(owner);
    return android != null
        && (android.getSignatures().contains(member)
            || Stream.concat(
                    Stream.ofNullable(android.getSuperClass()),
                    Stream.ofNullable(android.getSuperInterfaces()).flatMap(Stream::of))
                .anyMatch(above -> has(above, member)));
  }

  private static Set<String> members(ClassDef shipped) {
    Set<String> members = new HashSet<>();
    shipped.getMethods().forEach(method -> members.add(signature(method)));
    shipped.getFields().forEach(field -> members.add(signature(field)));
    return members;
  }

  private static String signature(MethodReference method) {
    return method.getName()
        + "("
        + String.join("", method.getParameterTypes())
        + ")"
        + method.getReturnType();
  }

  private static String signature(FieldReference field) {
    return field.getName() + "#" + field.getType();
  }

  private static String name(String descriptor) {
    return descriptor.substring(descriptor.indexOf('L') + 1, descriptor.length() - 1);
  }
}
