# Table 8.4 of Stepanov's thesis: connectives in the LUNA dialogs, trained on sections 01 and 02.
# The last two systems restore punctuation first, as section 8.4.3 proposes.
# The data goes in data/discourse; docs/discourse.md says where to get it.
discourse:
  corpus: ../data/discourse/luna
  language: it
  train: {partitions: [train, dev]}
  text: ../data/discourse/written.it
  systems:
    default: {}
    Token: {parser: {recipe: separate_model, connectives: token}}
    default punctuated: {punctuate: true}
    Token punctuated: {parser: {recipe: separate_model, connectives: token}, punctuate: true}
