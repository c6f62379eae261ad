# Ports Italian MASSIVE 1.1 (FitzGerald et al., CC BY 4.0) to three languages.
# `sluport fetch massive` gets its files. Only the text of each target file's train and dev parts is
# learnt from; the labels of its test part are used for the figures alone.
source:
  language: it
  corpus: ../data/massive/it-IT.jsonl

targets:
  es:
    translations: &es ../data/massive/es-ES.jsonl
    test: *es
  tr:
    translations: &tr ../data/massive/tr-TR.jsonl
    test: *tr
  el:
    translations: &el ../data/massive/el-GR.jsonl
    test: *el

systems:
  thesis:
    strategy: target
    projection: {method: indirect}
    model: {features: thesis}
  target: {strategy: target}
  source: {strategy: source}
  fused: {}
