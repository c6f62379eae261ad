# Table 5 of Wang et al. (2015), the DCU parser, end to end on GUM in place of the PDTB.
# The data goes in data/discourse; docs/discourse.md says where to get it.
discourse:
  corpus: ../data/discourse/gum
  language: en
  tests:
    dev: {partitions: dev}
    test: {partitions: test}
  systems:
    default: {}
    DCU: {parser: {recipe: dcu}}
