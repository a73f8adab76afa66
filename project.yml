title: "spacy-aesop"
description: >
  Rebuilds every file that the package bundles. Needs `pip install ".[all]"`. Each workflow writes
  into training/, and `spacy project run bundle` copies the results into the package.

vars:
  gpu_id: -1
  device: "cpu"
  weights: "spacy_aesop/weights"

directories: ["corpus", "training", "metrics"]

workflows:
  parser: [fetch-treebanks, prepare-trees, train-parser, evaluate-parser]
  bank: [parse-groups, build-bank]
  generator: [parse-groups, train-generator]
  verifier: [parse-groups, prepare-verdicts, train-verifier, evaluate-verifier]

commands:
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
