"""llama.cpp's quantizer. Arguments: a float GGUF file, the file to write ("" for a dry run), and a type."""

import ctypes
import os
import sys

import llama_cpp

source, out, kind = sys.argv[1:]
params = llama_cpp.llama_model_quantize_default_params()
params.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{kind}")
params.dry_run = not out
sys.exit(llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(out), ctypes.byref(params)))
