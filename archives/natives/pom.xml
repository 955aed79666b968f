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

  <artifactId>sayso-natives</artifactId>
  <packaging>pom</packaging>
  <description>
    Copies of the libraries that hold native code, for the archives: only for Linux and macOS on
    x86-64 and arm64, and without debug symbols.
  </description>

  <properties>
    <may.use>*</may.use>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-desktop</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.sayso</groupId>
      <artifactId>sayso-infra</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <patternset id="unused">
                  <exclude name="**/*.dll"/>
                  <exclude name="**/*.pdb"/>
                  <exclude name="**/*.dSYM/**"/>
                  <patternset excludes="**/*.a, **/aix/**, **/*bsd*/**, **/FreeBSD/**, **/sunos*/**, **/SunOS/**, **/*ndroid*/**/*.so"/>
                  <patternset excludes="**/*x86/*.so, **/i386/*.so, **/*linux32*.so, **/*arm/*.so, **/*armel/*.so, **/armv?/*.so"/>
                  <patternset excludes="**/*ppc*/*.so, **/*ppc*.so, **/*mips*/*.so, **/*riscv*/*.so, **/*s390*/*.so, **/*loongarch*/*.so"/>
                </patternset>
                <macrodef name="strip">
                  <attribute name="jar"/>
                  <attribute name="into"/>
                  <sequential>
                    <local name="name"/>
                    <basename property="name" file="@{jar}"/>
                    <zip destfile="@{into}/${name}" modificationtime="2026-01-01T00:00:00">
                      <zipfileset src="@{jar}">
                        <patternset refid="unused"/>
                      </zipfileset>
                    </zip>
                  </sequential>
                </macrodef>
                <!-- Or a library's old version would stay beside its new one. -->
                <delete dir="target/device"/>
                <delete dir="target/full"/>
                <strip jar="${com.microsoft.onnxruntime:onnxruntime:jar}" into="target/device"/>
                <strip jar="${com.alphacephei:vosk:jar}" into="target/device"/>
                <strip jar="${net.java.dev.jna:jna:jar}" into="target/device"/>
                <strip jar="${org.xerial:sqlite-jdbc:jar}" into="target/device"/>
                <strip jar="${io.grpc:grpc-netty-shaded:jar}" into="target/device"/>
                <copy todir="target/full">
                  <fileset dir="target/device"/>
                </copy>
                <strip jar="${com.ververica:frocksdbjni:jar}" into="target/full"/>
                <strip jar="${com.github.luben:zstd-jni:jar}" into="target/full"/>
                <strip jar="${org.xerial.snappy:snappy-java:jar}" into="target/full"/>
                <strip jar="${at.yawk.lz4:lz4-java:jar}" into="target/full"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
