title: "spacy-aesop"
description: >
  `all` trains a pipeline on the shipped groups, `paper` reproduces the AESOP paper, and the other
  workflows rebuild what the package bundles. Needs `pip install -e ".[all]"`.

vars:
  gpu_id: -1
  device: "cpu"
  weights: "spacy_aesop/weights"
  # Of `all`: the share of the groups that it takes, and its updates.
  one_in: 4
  steps: 60
  # Of `paper`: "cpu", or "full" for the paper's own format and schedule.
  budget: "cpu"

directories: ["corpus", "training", "metrics"]

workflows:
  all: [parse-sample, build-sample-bank, tune-generator, assemble, evaluate]
  paper:
    [fetch-paper-data, prepare-paper, train-paper, generate-paper, score-paper, tabulate-paper]
  parser: [fetch-treebanks, prepare-trees, train-parser, evaluate-parser]
  bank: [parse-groups, build-bank]
  generator: [parse-groups, train-generator]
  verifier: [parse-groups, prepare-verdicts, train-verifier, evaluate-verifier]

commands:
  - name: parse-sample
    help: "Parse a sample of the paraphrase groups"
    script:
      - "python scripts/parse_groups.py assets/groups ${vars.weights}/parser corpus/sample --one-in ${vars.one_in} --device ${vars.device}"
    deps: ["scripts/parse_groups.py", "assets/groups", "${vars.weights}/parser"]
    outputs: ["corpus/sample"]

  - name: build-sample-bank
    help: "Build a template bank from the sample"
    script: ["python scripts/build_bank.py corpus/sample/train.jsonl training/sample/bank"]
    deps: ["scripts/build_bank.py", "corpus/sample"]
    outputs: ["training/sample/bank"]

  - name: tune-generator
    help: "Go on training the bundled generator on the sample"
    script:
      - >-
        python -m spacy train configs/generator.cfg -o training/sample/generator --gpu-id ${vars.gpu_id}
        --paths.train corpus/sample/train.jsonl --paths.dev corpus/sample/dev.jsonl
        --paths.checkpoint training/sample/generator/checkpoint.safetensors
        --components.aesop_paraphraser.architecture.start bundled --corpora.train.rounds 0.5
        --training.max_steps ${vars.steps} --training.eval_frequency 30
        --training.optimizer.learn_rate.initial_rate 0.0001 --training.optimizer.learn_rate.warmup_steps 10
    deps: ["configs/generator.cfg", "corpus/sample", "${vars.weights}/generator"]
    outputs: ["training/sample/generator/model-last"]

  - name: assemble
    help: "Save the generator and the bank as a pipeline"
    script:
      - "python scripts/assemble.py training/sample/generator/model-last training/sample/bank training/pipeline"
    deps: ["scripts/assemble.py", "training/sample/generator/model-last", "training/sample/bank"]
    outputs: ["training/pipeline"]

  - name: evaluate
    help: "Score the pipeline beside the bundled one, on held-out groups"
    script:
      - "python scripts/evaluate_pipeline.py training/pipeline corpus/sample/dev.jsonl metrics/pipeline.json --device ${vars.device}"
    deps: ["scripts/evaluate_pipeline.py", "training/pipeline", "corpus/sample"]
    outputs: ["metrics/pipeline.json"]

  - name: fetch-paper-data
    help: "Download the paper's data sets and its published outputs"
    script: ["python -m spacy project assets --extra"]
    no_skip: true

  - name: prepare-paper
    help: "Choose and parse the training pairs, and build their banks"
    script: ["python -m scripts.paper.prepare --budget ${vars.budget} --device ${vars.device}"]
    deps: ["scripts/paper/prepare.py", "scripts/paper/budgets.py", "assets/public/paraphrase"]
    outputs: ["corpus/paper/${vars.budget}"]

  # These three keep what is finished, file by file, so they are never skipped as a whole.
  - name: train-paper
    help: "Train the models and the ablations, or resume"
    script: ["python -m scripts.paper.train --budget ${vars.budget} --gpu-id ${vars.gpu_id}"]
    deps: ["scripts/paper/train.py", "configs/compact.cfg", "configs/paper.cfg", "corpus/paper/${vars.budget}"]
    no_skip: true

  - name: generate-paper
    help: "Write each system's outputs for the test sets"
    script: ["python -m scripts.paper.generate --budget ${vars.budget} --device ${vars.device}"]
    deps: ["scripts/paper/generate.py", "configs/static.cfg", "training/paper/${vars.budget}"]
    no_skip: true

  - name: score-paper
    help: "Score them beside the published outputs"
    script: ["python -m scripts.paper.score --budget ${vars.budget} --device ${vars.device}"]
    deps: ["scripts/paper/score.py", "assets/public/published"]
    no_skip: true

  - name: tabulate-paper
    help: "Make the tables and the figure"
    script:
      - "python -m scripts.paper.validity --budget ${vars.budget}"
      - "python -m scripts.paper.attention --budget ${vars.budget}"
      - "python -m scripts.paper.tables --budget ${vars.budget}"
    deps: ["scripts/paper/tables.py", "assets/validity.json"]
    no_skip: true

  - name: publish-paper
    help: "Copy the tables and the figure into docs/"
    script: ["python -m scripts.paper.tables --budget ${vars.budget} --publish"]
    no_skip: true

  - name: fetch-treebanks
    help: "Download the public treebanks at fixed commits"
    script: ["python scripts/fetch_treebanks.py assets/public/treebank"]
    deps: ["scripts/fetch_treebanks.py"]
    outputs: ["assets/public/treebank"]

  - name: prepare-trees
    help: "Bring the treebanks to one convention and split them"
    script: ["python scripts/prepare_trees.py assets/public/treebank assets/trees corpus/trees"]
    deps: ["scripts/prepare_trees.py", "assets/public/treebank", "assets/trees"]
    outputs: ["corpus/trees"]

  - name: train-parser
    help: "Train the parser, or resume from its checkpoint"
    script: ["python -m spacy train configs/parser.cfg -o training/parser --gpu-id ${vars.gpu_id}"]
    deps: ["configs/parser.cfg", "corpus/trees"]
    outputs: ["training/parser/model-last"]

  - name: evaluate-parser
    help: "Bracket F1 on GUM, GENTLE and QuestionBank"
    script:
      - "python scripts/evaluate_parser.py training/parser/model-last/aesop_parser/parser corpus/trees metrics/parser.json --device ${vars.device}"
    deps: ["scripts/evaluate_parser.py", "training/parser/model-last", "corpus/trees"]
    outputs: ["metrics/parser.json"]

  - name: parse-groups
    help: "Parse the paraphrase groups with the bundled parser"
    script:
      - "python scripts/parse_groups.py assets/groups ${vars.weights}/parser corpus/groups --device ${vars.device}"
    deps: ["scripts/parse_groups.py", "assets/groups", "${vars.weights}/parser"]
    outputs: ["corpus/groups"]

  - name: build-bank
    help: "Build the template bank"
    script: ["python scripts/build_bank.py corpus/groups/train.jsonl training/bank"]
    deps: ["scripts/build_bank.py", "corpus/groups"]
    outputs: ["training/bank"]

  - name: train-generator
    help: "Train BART's adapter, or resume from its checkpoint"
    script: ["python -m spacy train configs/generator.cfg -o training/generator --gpu-id ${vars.gpu_id}"]
    deps: ["configs/generator.cfg", "corpus/groups"]
    outputs: ["training/generator/model-last"]

  - name: propose
    help: "Write the bundled generator's candidates, to be labelled for assets/verdicts.jsonl"
    script: ["python scripts/propose_candidates.py assets/sources.txt corpus/candidates.jsonl"]
    deps: ["scripts/propose_candidates.py", "assets/sources.txt", "${vars.weights}/generator"]
    outputs: ["corpus/candidates.jsonl"]

  - name: prepare-verdicts
    help: "Mix the labelled candidates with the groups and their corruptions"
    script:
      - "python scripts/prepare_verdicts.py assets/verdicts.jsonl corpus/groups/train.jsonl corpus/verdicts"
    deps: ["scripts/prepare_verdicts.py", "assets/verdicts.jsonl", "corpus/groups"]
    outputs: ["corpus/verdicts"]

  - name: train-verifier
    help: "Train the verifier's adapter, or resume from its checkpoint"
    script: ["python -m spacy train configs/verifier.cfg -o training/verifier --gpu-id ${vars.gpu_id}"]
    deps: ["configs/verifier.cfg", "corpus/verdicts"]
    outputs: ["training/verifier/model-last"]

  - name: evaluate-verifier
    help: "Precision and recall at each threshold, on sources that it never saw"
    script:
      - "python scripts/evaluate_verifier.py training/verifier/model-last/aesop_paraphraser/verifier corpus/verdicts/dev.jsonl metrics/verifier.json"
    deps: ["scripts/evaluate_verifier.py", "training/verifier/model-last", "corpus/verdicts"]
    outputs: ["metrics/verifier.json"]

  - name: bundle
    help: "Copy whichever parts have been rebuilt into the package"
    script: ["python scripts/bundle.py training ${vars.weights}"]
    no_skip: true

# For `paper` alone. Their authors and terms are in docs/results.md.
assets:
  - dest: "assets/public/paraphrase/paranmt-small/test_src.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/para/test_src.txt"
    checksum: "848a02f1cdcbf04aebc836b0120419f4"
    extra: true
  - dest: "assets/public/paraphrase/paranmt-small/test_trg.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/para/test_trg.txt"
    checksum: "541cdf4bfbd34955f4eeeeebb6baf966"
    extra: true
  - dest: "assets/public/paraphrase/paranmt-small/valid_src.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/para/valid_src.txt"
    checksum: "1182b71188e5dcd7e4d55ffd7dc2b7b4"
    extra: true
  - dest: "assets/public/paraphrase/paranmt-small/valid_trg.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/para/valid_trg.txt"
    checksum: "c03a1171a9d202f728ae7f0f0e609a2a"
    extra: true
  - dest: "assets/public/paraphrase/paranmt-small/tgt.parses"
    url: "https://raw.githubusercontent.com/XZhang00/QSTR/84922fd59119b6f1a3646da947fea5e78ff41819/Results/ParaNMT-parses/tgt.parses"
    checksum: "42fd889516363efc9c2923647613edf5"
    extra: true
  - dest: "assets/public/paraphrase/qqp-pos/test_src.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/quora/test_src.txt"
    checksum: "d94b12f4ae01251aa379d24f0f16e349"
    extra: true
  - dest: "assets/public/paraphrase/qqp-pos/test_trg.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/quora/test_trg.txt"
    checksum: "265c0ebf3bc3820e2572314ddd57739a"
    extra: true
  - dest: "assets/public/paraphrase/qqp-pos/valid_src.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/quora/valid_src.txt"
    checksum: "df885938d7e112dc42b1ab06bfc349da"
    extra: true
  - dest: "assets/public/paraphrase/qqp-pos/valid_trg.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/quora/valid_trg.txt"
    checksum: "50e5d8cae9dc267b503a063e00849839"
    extra: true
  - dest: "assets/public/paraphrase/qqp-pos/tgt.parses"
    url: "https://raw.githubusercontent.com/XZhang00/QSTR/84922fd59119b6f1a3646da947fea5e78ff41819/Results/QQPPos-parses/tgt.parses"
    checksum: "de2396643d214339a272363a026324ac"
    extra: true
  - dest: "assets/public/paraphrase/qqp-pos/train_src.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/quora/train_src.txt"
    checksum: "71eba75a552d16296ca0bc8cf6ae47d3"
    extra: true
    description: "The checksum is of the copy behind our results, which has <UNK> for words seen once. The download may differ: see docs/results.md"
  - dest: "assets/public/paraphrase/qqp-pos/train_trg.txt"
    url: "https://raw.githubusercontent.com/Rage-Against-The-Machine-Learning-NLP/CRL-EGPG_From-Scratch/72e7454acec1f73a4d596f70b866373d21cab069/data/quora/train_trg.txt"
    checksum: "a601f0b58899ac25ac6db29b4f6f572f"
    extra: true
    description: "The checksum is of the copy behind our results, which has <UNK> for words seen once. The download may differ: see docs/results.md"
  - dest: "assets/public/paraphrase/paranmt-5m-sample/test-ref-sents.txt"
    url: "https://raw.githubusercontent.com/MehwishFatimah/paraphrase/5f9f09490e766b3b2427858aa82754eb4a98f07a/unused/para-nmt-5m-processed/test-10000/test-ref-sents.txt"
    checksum: "c1c5181fbe5ccc4c3192c90fbbd3ed1e"
    extra: true
  - dest: "assets/public/paraphrase/paranmt-5m-sample/test-para-sents.txt"
    url: "https://raw.githubusercontent.com/MehwishFatimah/paraphrase/5f9f09490e766b3b2427858aa82754eb4a98f07a/unused/para-nmt-5m-processed/test-10000/test-para-sents.txt"
    checksum: "8495cf7a309b8693f21bbebc6ba14629"
    extra: true
  - dest: "assets/public/published/paranmt-small/aesop-h4-exemplar.txt"
    url: "https://raw.githubusercontent.com/PlusLabNLP/AESOP/0f376d1413c1ef605b7a008992e3a562c9020b99/aesop-result/tab1-paranmt-h4.txt"
    checksum: "1610acd831586ee85544e41a6da27543"
    extra: true
  - dest: "assets/public/published/paranmt-small/aesop-h2-retrieved-best.txt"
    url: "https://raw.githubusercontent.com/PlusLabNLP/AESOP/0f376d1413c1ef605b7a008992e3a562c9020b99/aesop-result/tab2-paranmt-h2.txt"
    checksum: "df28adcdf20be05a2b3bba9d1aed5e9f"
    extra: true
  - dest: "assets/public/published/paranmt-small/aesop-retrieved-top10.txt"
    url: "https://raw.githubusercontent.com/XZhang00/QSTR/84922fd59119b6f1a3646da947fea5e78ff41819/Results/ParaNMT-paraphrases/AESOP-aesop-r-top10-pgs.txt"
    checksum: "990a081edaba2feb0f91f2fec37b3b80"
    extra: true
  - dest: "assets/public/published/qqp-pos/aesop-h4-exemplar.txt"
    url: "https://raw.githubusercontent.com/PlusLabNLP/AESOP/0f376d1413c1ef605b7a008992e3a562c9020b99/aesop-result/tab1-qqppos-h4.txt"
    checksum: "7e456d4526209ddbf84c014c1729372f"
    extra: true
  - dest: "assets/public/published/qqp-pos/aesop-h2-retrieved-best.txt"
    url: "https://raw.githubusercontent.com/PlusLabNLP/AESOP/0f376d1413c1ef605b7a008992e3a562c9020b99/aesop-result/tab2-qqppos-h2.txt"
    checksum: "5bb80e1a9447a4a620a8ef2900267df8"
    extra: true
  - dest: "assets/public/published/qqp-pos/aesop-retrieved-top10.txt"
    url: "https://raw.githubusercontent.com/XZhang00/QSTR/84922fd59119b6f1a3646da947fea5e78ff41819/Results/QQPPos-paraphrases/AESOP-aesop-r-top10-pga.txt"
    checksum: "86e5d1d35738d3c508216a29f32fe411"
    extra: true
