# Table 4.4 of Stepanov's thesis: 12-fold cross-validation, on GUM's academic documents
# in place of BioDRB.
# The data goes in data/discourse; docs/discourse.md says where to get it.
discourse:
  corpus: ../data/discourse/gum
  language: en
  train: {partitions: [train, dev, test], genres: academic}
  folds: 12
  given: positions
  systems:
    SMP: {parser: {recipe: separate_model}}
