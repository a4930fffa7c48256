name: strikeout-training
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - fonttools=4.67.0
  - brotli-python=1.2.1
  - numpy=2.5.4
  - onnx=1.21.0
  - onnxruntime=1.24.2
  - pillow=12.3.0
  - py-opencv=4.13.0
  - pytorch-cpu=2.10.0
  - scikit-image=0.26.0
  - scipy=1.18.1
  - mypy=1.20.0
  - ruff=0.16.9
