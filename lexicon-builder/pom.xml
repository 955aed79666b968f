<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sayso</groupId>
    <artifactId>sayso</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sayso-lexicon-builder</artifactId>
  <description>Checks, imports and compiles .ava files into language packs.</description>

  <properties>
    <may.use>org.sayso:sayso-models, org.sayso:sayso-vectors</may.use>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-models</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-vectors</artifactId>
    </dependency>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>74.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <!-- Later ones need a newer commons-io than Flink brings. -->
      <version>1.10.0</version>
    </dependency>
  </dependencies>
</project>
