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

  <artifactId>sayso-backend-benchmark</artifactId>
  <description>The simulated fleet and the baselines behind "sayso bench".</description>

  <properties>
    <may.use>*</may.use>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-desktop</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-infra</artifactId>
    </dependency>
  </dependencies>
</project>
