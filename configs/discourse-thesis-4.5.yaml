# Tables 4.5 to 4.7 of Stepanov's thesis: trained on GUM's other genres, and tested on its
# academic documents and on TED-MDB. TED-MDB has no syntax, so only the last systems parse it.
# The data goes in data/discourse; docs/discourse.md says where to get it.
discourse:
  corpus: ../data/discourse/gum
  language: en
  train: {partitions: train, without_genres: academic}
  tests:
    academic: {genres: academic}
    TED-MDB: {corpus: ../data/discourse/ted-mdb}
  given: positions
  parser: {recipe: separate_model}
  systems:
    Baseline: {} # table 4.5
    Syntactic: {parser: {features: syntactic}} # table 4.6
    No relation sense: {parser: {features: no_relation_sense}} # table 4.6
    Adapted: {parser: {features: adapted}} # table 4.7
    No syntax: {parser: {syntax: false}}
    Adapted no syntax: {parser: {features: adapted, syntax: false}}
