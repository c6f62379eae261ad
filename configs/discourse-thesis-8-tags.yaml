# Table 8.4 of Stepanov's thesis with its second row: DISRPT's edition of the LUNA dialogs has
# automatic tags, but no constituency trees, so it has no real IOB-chains.
# The data goes in data/discourse; docs/discourse.md says where to get it.
discourse:
  corpus: ../data/discourse/disrpt
  language: it
  train: {partitions: [train, dev]}
  systems:
    default: {}
    Token: {parser: {connectives: token, crf: {epochs: 30, dropout: 0}}}
    Token + POS: {parser: {connectives: token_pos_iob, crf: {epochs: 30, dropout: 0}}}
