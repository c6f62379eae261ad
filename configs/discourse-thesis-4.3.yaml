# Table 4.3 of Stepanov's thesis: in-domain, on GUM's genres other than academic.
# sluport has no syntactic parser, so a model without syntax stands for the thesis's "Auto".
# The data goes in data/discourse; docs/discourse.md says where to get it.
discourse:
  corpus: ../data/discourse/gum
  language: en
  train: {partitions: train, without_genres: academic}
  tests:
    in-domain: {partitions: test, without_genres: academic}
  given: senses
  parser: {recipe: separate_model}
  systems:
    Gold: {}
    No syntax: {parser: {syntax: false}}
