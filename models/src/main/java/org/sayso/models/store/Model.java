package org.sayso.models.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import org.sayso.core.io.Bytes;
import org.sayso.core.io.Json;

/**
 * An entry of {@code catalogue.json}.
 *
 * @param repository its name on Hugging Face
 * @param revision the commit there that has these very files
 */
public record Model(
    String name, String use, String licence, String repository, String revision, List<File> files) {
  /** One of its files, by its path in the repository. */
  public record File(String path, long size, String sha256) {}

  public static List<Model> catalogue() {
    String text = new String(Bytes.ofResource(Model.class, "catalogue.json"), UTF_8);
    return Json.parse(text).objects("models").stream().map(Model::from).toList();
  }

  /** By its name or its repository's. */
  public static Optional<Model> named(String name) {
    return catalogue().stream()
        .filter(
            model -> model.name.equalsIgnoreCase(name) || model.repository.equalsIgnoreCase(name))
        .findFirst();
  }

  private static Model from(Json json) {
    return new Model(
        json.string("name"),
        json.string("use"),
        json.string("licence"),
        json.string("repository"),
        json.string("revision"),
        json.objects("files").stream()
            .map(file -> new File(file.string("path"), file.number("size"), file.string("sha256")))
            .toList());
  }

  public long size() {
    return files.stream().mapToLong(File::size).sum();
  }
}
