# Table 8.4 of Stepanov's thesis: connectives in the LUNA dialogs, trained on sections 01 and 02.
# The last system also sees restored punctuation, as section 8.4.3 proposes.
# The data goes in data/discourse; docs/discourse.md says where to get it.
discourse:
  corpus: ../data/discourse/luna
  language: it
  train: {partitions: [train, dev]}
  text: ../data/discourse/written.it
  systems:
    default: {}
    # So few features need longer training and no dropout; chosen on dev.
    Token: {parser: {connectives: token, crf: {epochs: 30, dropout: 0}}}
    Punctuated: {punctuate: true}
