package org.sayso.publisher;

import java.io.Serializable;
import java.net.URI;
import java.time.Duration;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/**
 * How to reach an S3-compatible store.
 *
 * @param endpoint empty for Amazon's own
 * @param accessKey empty to take both keys from the AWS variables of each process that publishes
 */
public record BucketAccess(String endpoint, String region, String accessKey, String secretKey)
    implements Serializable {
  /** Short, so that a store that hangs fails a commit, which Flink then repeats. */
  private static final Duration SILENCE = Duration.ofSeconds(20);

  /** Region, keys and mode are all given, or the SDK would ask a metadata address for them. */
  S3Client connect() {
    S3ClientBuilder builder =
        S3Client.builder()
            .region(Region.of(region))
            .defaultsMode(DefaultsMode.STANDARD)
            .credentialsProvider(
                accessKey.isEmpty()
                    ? EnvironmentVariableCredentialsProvider.create()
                    : StaticCredentialsProvider.create(
                        AwsBasicCredentials.create(accessKey, secretKey)))
            .overrideConfiguration(
                config -> config.defaultProfileFile(ProfileFile.aggregator().build()))
            // Many stores don't know the SDK's trailing checksums, and devices check a SHA-256.
            .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
            .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
            .serviceConfiguration(config -> config.chunkedEncodingEnabled(false))
            .httpClientBuilder(UrlConnectionHttpClient.builder().socketTimeout(SILENCE));
    if (!endpoint.isEmpty()) {
      builder.endpointOverride(URI.create(endpoint)).forcePathStyle(true);
    }
    return builder.build();
  }

  @Override
  public String toString() {
    return endpoint.isEmpty() ? region : endpoint;
  }
}
