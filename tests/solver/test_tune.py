import json

from click.testing import CliRunner

from little_forty.cli import main
from little_forty.solver import multi_pass, native


def test_tuning_changes_only_the_chosen_weights(tmp_path):
    output = tmp_path / "weights.json"
    options = ["--phase", "finding", "--generations", "1", "--deals", "2", str(output)]
    assert CliRunner().invoke(main, ["tune", *options]).exit_code == 0
    installed, tuned = json.loads(native.WEIGHTS_FILE.read_text()), json.loads(output.read_text())
    before, after = (each["same_suit"].pop("finding") for each in (installed, tuned))
    assert list(after) == multi_pass.weight_names()
    assert after != before
    assert tuned == installed
