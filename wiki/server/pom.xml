<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sayso</groupId>
    <artifactId>sayso</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sayso-wiki-server</artifactId>
  <description>Reads, indexes, answers from and serves a wiki.</description>

  <properties>
    <may.use>org.sayso:sayso-models, org.sayso:sayso-wiki-answer, org.apache.lucene</may.use>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-wiki-answer</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-models</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>9.12.3</version>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.5.0-android</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>io.grpc</groupId>
      <artifactId>grpc-netty-shaded</artifactId>
    </dependency>
    <dependency>
      <groupId>io.modelcontextprotocol.sdk</groupId>
      <artifactId>mcp-json-jackson2</artifactId>
      <version>2.2.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The lite runtime's classes can't describe themselves, so reflection serves this file. -->
      <plugin>
        <groupId>io.github.ascopes</groupId>
        <artifactId>protobuf-maven-plugin</artifactId>
        <configuration>
          <binaryMavenPlugins combine.self="override"/>
          <javaEnabled>false</javaEnabled>
          <incrementalCompilation>false</incrementalCompilation>
          <sourceDirectories>
            <sourceDirectory>${project.basedir}/../answer/src/main/proto</sourceDirectory>
          </sourceDirectories>
          <includes>
            <include>**wiki.proto</include>
          </includes>
          <outputDescriptorFile>${project.build.outputDirectory}/org/sayso/wiki/serve/services.protoset</outputDescriptorFile>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
