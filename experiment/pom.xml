<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sluport</groupId>
    <artifactId>sluport-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sluport-experiment</artifactId>
  <description>Configured, cached and scored ports.</description>

  <dependencies>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-corpora</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-metrics</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-learn</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-translate</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-engines</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-adapt</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-slu</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-rerank</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-discourse</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
    </dependency>
    <dependency>
      <groupId>gg.jte</groupId>
      <artifactId>jte-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Turns src/main/jte into Java, so that javac checks the templates. -->
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
        <version>${jte.version}</version>
        <configuration>
          <sourceDirectory>${project.basedir}/src/main/jte</sourceDirectory>
          <targetDirectory>${project.build.directory}/generated-sources/jte</targetDirectory>
          <packageName>org.sluport.experiment.report.templates</packageName>
          <contentType>Html</contentType>
          <trimControlStructures>true</trimControlStructures>
        </configuration>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
