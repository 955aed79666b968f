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

  <artifactId>sayso-engine</artifactId>
  <description>Turns screens into commands and runs them, on a phone or a desktop.</description>

  <properties>
    <may.use>
      org.sayso:sayso-vectors,
      org.sayso:sayso-wiki-answer,
      org.sayso:sayso-sqlite:*:*:test,
      org.xerial:*:*:*:test
    </may.use>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-vectors</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-wiki-answer</artifactId>
    </dependency>
    <dependency>
      <groupId>io.grpc</groupId>
      <artifactId>grpc-okhttp</artifactId>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-core</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-sqlite</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
