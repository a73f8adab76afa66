from ..settings import Settings
from . import options


def parse(
    texts: options.Texts = None,
    input_path: options.Input = None,
    input_format: options.InputFormat = None,
    column: options.Column = "text",
    encoding: options.Encoding = "utf-8",
    output: options.Output = None,
    output_format: options.OutputFormat = None,
    resume: options.Resume = False,
    height: options.Height = Settings.height,
    model: options.Model = None,
    device: options.Device = "auto",
) -> None:
    """Draw or store the constituency parse of each sentence."""
    from ..files.transfer import Columns
    from .run import Run, choose_source

    source = choose_source(texts, input_path, input_format, column, encoding)
    config = {"height": height, "model": model, "device": device}
    columns = Columns(("pruned_parse", "full_parse"))
    Run("aesop_parser", config, columns, source, output, output_format, resume).execute()
