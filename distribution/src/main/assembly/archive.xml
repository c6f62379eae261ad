<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>${native.platform}</id>

  <!-- The manifest of sluport.jar names the jars in lib/. -->
  <dependencySets>
    <dependencySet>
      <includes>
        <include>org.sluport:sluport-cli</include>
      </includes>
      <outputFileNameMapping>sluport.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
    <dependencySet>
      <excludes>
        <exclude>org.sluport:sluport-cli</exclude>
        <exclude>com.github.jbaiter:kenlm</exclude>
        <exclude>*:*:jar:linux-*:*</exclude>
        <exclude>*:*:jar:macosx-*:*</exclude>
        <exclude>*:*:jar:windows-*:*</exclude>
      </excludes>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
    <!-- ND4J also brings the natives of the machine that builds, so these are picked by name. -->
    <dependencySet>
      <includes>
        <include>*:*:jar:${native.platform}:*</include>
        <include>com.github.jbaiter:${kenlm.artifact}</include>
      </includes>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
  </dependencySets>

  <files>
    <file>
      <source>src/main/bin/sluport</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/main/bin/sluport.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>../cli/src/main/resources/org/sluport/cli/jvm.options</source>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/share</directory>
      <outputDirectory>share</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>configs/**</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
