# The thesis's tables 7.4 and 7.5 on MASSIVE: the CER of Test-on-Source from the first translation
# (first.cer), after re-ranking the 100 best with the recurrent joint model (cer), and of the oracle.
# The stand-ins for its data are those of thesis-7.yaml. Apertium gives one translation, so there is
# nothing to re-rank, and it has no Turkish.
#
# Table  Systems
# 7.4    apertium, apertium adapted, bitext unadapted, bitext general, translations corpus
# 7.5    those named TABLES LANGUAGE-MODELS
#
# For the Turkish rows of 7.4, change es to tr below and remove the two apertium systems.
source:
  language: it
  corpus: ../data/massive/it-IT.jsonl
targets:
  es:
    translations: &es ../data/massive/es-ES.jsonl
    test: *es
    bitext: ../data/bitext/es-it
text: [../data/text/es, ../data/text/it]

strategy: source
refit: false
projection: {rounds: 0}
translation: {fill: 0}
adaptation: {everyday_terms: false}
rerank: {method: thesis}
columns: [first.cer, cer, oracle.cer, translation.bleu]

systems:
  apertium:
    translation: &apertium {engine: apertium}
    rerank: &first {method: none}
    adaptation: {spoken: false, written: false}
  apertium adapted:
    translation: *apertium
    rerank: *first
    adaptation: {written: true, entities: {numbers: true}}
  bitext unadapted:
    rerank: *first
    adaptation: {spoken: false, tables: bitext, language_models: [general]}

  translations corpus:
    adaptation: {tables: translations, language_models: [corpus]}
  translations corpus+close:
    adaptation: {tables: translations, language_models: [corpus, close]}
  bitext general:
    adaptation: &general {tables: bitext, language_models: [general]}
  bitext general ngram:
    adaptation: *general
    rerank: {joint: {kind: ngram}}
  bitext corpus:
    adaptation: {tables: bitext, language_models: [corpus]}
  bitext close:
    adaptation: {tables: bitext, language_models: [close]}
  bitext corpus+close:
    adaptation: {tables: bitext, language_models: [corpus, close]}
  pooled corpus+general: {}
  pooled all:
    adaptation: {language_models: [corpus, close, general]}
