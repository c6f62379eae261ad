<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Which module may use which, and where each heavy library is confined. -->
<import-control pkg="org.sluport" strategyOnMismatch="allowed">
  <allow pkg="org.sluport.corpora"/>
  <disallow pkg="org.sluport"/>
  <disallow pkg="cc.mallet"/>
  <disallow pkg="com.github.jbaiter"/>
  <disallow pkg="org.apache.joshua"/>
  <disallow pkg="org\.(deeplearning4j|nd4j|bytedeco)" regex="true"/>
  <disallow pkg="picocli"/>
  <disallow class="java\.io\.Object(In|Out)putStream" regex="true"/>

  <subpackage name="metrics">
    <allow pkg="org.sluport.metrics"/>
  </subpackage>
  <subpackage name="learn">
    <allow pkg="org.sluport.learn"/>
    <subpackage name="mallet">
      <allow pkg="cc.mallet"/>
    </subpackage>
  </subpackage>
  <subpackage name="neural">
    <allow pkg="org\.(sluport\.neural|deeplearning4j|nd4j|bytedeco)" regex="true"/>
  </subpackage>
  <subpackage name="translate">
    <allow pkg="org\.sluport\.(metrics|learn|translate)" regex="true"/>
  </subpackage>
  <subpackage name="engines">
    <allow pkg="org\.sluport\.(metrics|learn|translate|engines)" regex="true"/>
    <subpackage name="kenlm">
      <allow pkg="com.github.jbaiter"/>
    </subpackage>
    <subpackage name="joshua">
      <allow pkg="org.apache.joshua"/>
    </subpackage>
  </subpackage>
  <subpackage name="adapt">
    <allow pkg="org\.sluport\.(metrics|learn|translate|adapt)" regex="true"/>
  </subpackage>
  <subpackage name="slu">
    <allow pkg="org\.sluport\.(metrics|learn|translate|slu)" regex="true"/>
  </subpackage>
  <subpackage name="rerank">
    <allow pkg="org\.sluport\.(metrics|learn|neural|translate|slu|rerank)" regex="true"/>
  </subpackage>
  <subpackage name="crowd">
    <allow pkg="org\.sluport\.(metrics|learn|slu|crowd)" regex="true"/>
  </subpackage>
  <subpackage name="discourse">
    <allow pkg="org\.sluport\.(metrics|learn|neural|adapt|discourse)" regex="true"/>
  </subpackage>
  <subpackage name="experiment">
    <allow pkg="org\.sluport\.(metrics|learn|translate|engines|adapt|slu|rerank|discourse|experiment)" regex="true"/>
  </subpackage>
  <subpackage name="cli">
    <disallow pkg="org.sluport.bench"/>
    <allow pkg="org.sluport"/>
    <allow pkg="picocli"/>
  </subpackage>
  <subpackage name="bench">
    <allow pkg="org.sluport"/>
    <allow pkg="picocli"/>
  </subpackage>
</import-control>
