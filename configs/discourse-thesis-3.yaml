# Tables 3.5 to 3.8 of Stepanov's thesis, on GUM in place of the PDTB.
# The data goes in data/discourse; docs/discourse.md says where to get it.
discourse:
  corpus: ../data/discourse/gum
  language: en
  tests:
    test: {partitions: test}
  # senses: tables 3.6 (SS), 3.7 (PS) and 3.8 (ALL). positions: table 3.5 (PS).
  given: [senses, positions]
  systems:
    SMP: {parser: {recipe: separate_model}}
    hSMP: {parser: {recipe: heuristic}}
    W5P: {parser: {recipe: single_model}}
    default: {}
