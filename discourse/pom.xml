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

  <artifactId>sluport-discourse</artifactId>
  <description>The shallow discourse parser, its formats and its scores.</description>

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
      <artifactId>sluport-neural</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sluport</groupId>
      <artifactId>sluport-adapt</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
  </dependencies>
</project>
