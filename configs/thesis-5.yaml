# The in-domain rows of the thesis's tables 5.1 to 5.6, on MASSIVE (see massive.yaml for the data).
#
# Table  System                     Column
# 5.1    source                     translation.bleu
# 5.2    source                     source.cer
# 5.3    direct, indirect, tagged   source.cer
# 5.4    indirect, on dev           source.cer, source.cer_sorted, cer, cer_sorted
# 5.5    tagged, tagged reduced     reverse.bleu, transfer.cer
# 5.6    tagged, tagged reduced     source.cer
source:
  language: it
  corpus: ../data/massive/it-IT.jsonl

targets:
  es: {translations: ../data/massive/es-ES.jsonl}
  tr: {translations: ../data/massive/tr-TR.jsonl}

strategy: target
refit: false
rerank: {method: none}
model: {features: thesis}
projection: {rounds: 0}
columns: [source.cer, source.cer_sorted, cer, cer_sorted, translation.bleu, reverse.bleu, transfer.cer]

systems:
  source: {strategy: source}
  direct:
    projection: {method: direct}
  indirect:
    projection: {method: indirect}
  tagged:
    projection: {method: tagged}
  tagged reduced:
    projection: {method: tagged}
    translation: {phrases: concepts}
