# Each adaptation step's own effect on Test-on-Source, in a port from general bitext alone.
# Every system changes one thing from the default. The Greek file is used only for the figures.
source:
  language: it
  corpus: ../data/massive/it-IT.jsonl
targets:
  el:
    bitext: ../data/bitext/el-it
    test: ../data/massive/el-GR.jsonl

strategy: source
refit: false
rerank: {method: none}
projection: {rounds: 0}
translation: {fill: 1}
columns: [translation.bleu, cer, exact_match]

systems:
  default: {}
  without spoken style:
    adaptation: {spoken: false}
  without corpus LM:
    adaptation: {language_models: [general]}
  without general LM:
    adaptation: {language_models: [corpus]}
  with close LM:
    adaptation: {language_models: [corpus, close, general]}
  without everyday terms:
    adaptation: {everyday_terms: false}
  without guesses:
    translation: {smt: {guesses: false}}
  without round-trip tuning:
    adaptation: {round_trip_tuning: false}
  with disfluency removal:
    adaptation: {entities: {disfluencies: true}}
  with numbers:
    adaptation: {entities: {numbers: true}}
  with post-editing:
    adaptation: {post_editing: true}
  with round-trip training:
    adaptation: {round_trip_training: true}
