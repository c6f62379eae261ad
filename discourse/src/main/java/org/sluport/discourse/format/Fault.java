package org.sluport.discourse.format;

/** What may be wrong with a part of a corpus that is otherwise used. */
enum Fault {
  UNKNOWN_TYPE("relations of an unknown type were left out"),
  REJECTED("relations that the annotators rejected were left out"),
  BAD_OFFSETS("relations with offsets that are malformed or outside the text were left out"),
  NO_CONNECTIVE("explicit relations without a connective were left out"),
  NO_ARGUMENT("non-explicit relations without an argument were left out"),
  ONLY_CONNECTIVE("explicit relations lack an argument, and count only as connectives"),
  NO_SENSE("relations have no sense"),
  INSIDE_WORD("relations have a span that ends inside a word, and take the whole word"),
  OTHER_TEXT(
      "pipe files were left out, as most of their spans cut words or leave the text; check that the text is the one that was annotated"),
  OTHER_RAW(
      "raw texts do not have the parsed words at their offsets, and were rebuilt from the words"),
  CRLF_AS_ONE(
      "texts have CRLF line ends, which their offsets count as one character; read that way"),
  LF_AS_TWO("texts have LF line ends, which their offsets count as CRLF; read that way"),
  CRLF("texts have CRLF line ends, which count as two characters, as their offsets have it"),
  MARK("texts and their offsets differ by a byte-order mark; read as the offsets have it"),
  TREE("trees do not match the tokens of any sentence and were left out"),
  NOT_IN_TEXT("parsed sentences do not match the text and were left out"),
  HEADS("sentences lost their heads, which form no tree or count words that are missing"),
  SAME_TEXT("files annotate the same text as an earlier one and were joined to it");

  private final String description;

  Fault(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }
}
