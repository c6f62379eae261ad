# The thesis's tables 7.1 to 7.3, and the rows of 5.1 to 5.6 that are not in-domain, on Spanish MASSIVE.
# Apertium stands for Google Translate, data/bitext/es-it for Europarl, and the lines of the bitext and
# of data/text that are closest to the domain for the web crawl. The translations give dev, and teach
# the aligner.
#
# Table     Systems                                Column
# 5.1, 5.2  apertium, bitext general               translation.bleu, source.cer
# 5.5, 5.6  tagged bitext, tagged bitext reduced   reverse.bleu, transfer.cer, source.cer
# 7.1       the four apertium ones                 translation.bleu
# 7.2       apertium numbers, bitext numbers       translation.bleu
# 7.3       those named TABLES LANGUAGE-MODELS     translation.bleu
source:
  language: it
  corpus: ../data/massive/it-IT.jsonl
targets:
  es:
    translations: ../data/massive/es-ES.jsonl
    bitext: ../data/bitext/es-it
text: [../data/text/es, ../data/text/it]

strategy: source
refit: false
projection: {rounds: 0}
translation: {fill: 0}
adaptation: {everyday_terms: false}
rerank: {method: none}
columns: [translation.bleu, source.cer, cer, reverse.bleu, transfer.cer]

systems:
  apertium:
    translation: &apertium {engine: apertium}
    adaptation: {spoken: false, written: false}
  apertium spoken:
    translation: *apertium
    adaptation: {written: false}
  apertium written:
    translation: *apertium
    adaptation: {written: true}
  apertium numbers:
    translation: *apertium
    adaptation: {written: true, entities: {numbers: true}}

  translations corpus:
    adaptation: {tables: translations, language_models: [corpus]}
  translations corpus+close:
    adaptation: {tables: translations, language_models: [corpus, close]}
  bitext general:
    adaptation: {tables: bitext, language_models: [general]}
  bitext numbers:
    adaptation: {tables: bitext, language_models: [general], entities: {numbers: true}}
  bitext corpus:
    adaptation: {tables: bitext, language_models: [corpus]}
  bitext close:
    adaptation: {tables: bitext, language_models: [close]}
  bitext corpus+close:
    adaptation: {tables: bitext, language_models: [corpus, close]}
  pooled corpus+general: {}
  pooled all:
    adaptation: {language_models: [corpus, close, general]}

  tagged bitext:
    strategy: target
    projection: {method: tagged}
    adaptation: &bitext {tables: bitext, language_models: [general]}
  tagged bitext reduced:
    strategy: target
    projection: {method: tagged}
    adaptation: *bitext
    translation: {phrases: concepts}
