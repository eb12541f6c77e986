"""podfit's formats keep to their JSON Schema, and the stored samples still read."""

import json
import os
import subprocess
import unittest
from pathlib import Path
from typing import Any

import jsonschema

SAMPLES = Path("corpus/_formats")
INPUT = [f"-f{SAMPLES / name}" for name in ("manifests.yaml", "instance-type.json", "node-group.json")]
RUNNING = [f"-f{SAMPLES / 'running.yaml'}"]
SCHEMA = json.loads(Path("docs/schemas/podfit-v1.schema.json").read_text())


def podfit(*args: str, given: str = "") -> Any:
    command = [os.environ["PODFIT"], *args, "-o", "json"]
    done = subprocess.run(command, input=given, capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def codes_after_edit(sample: str, path: list[Any], value: Any, files: list[str] = RUNNING) -> list[str]:
    """What podfit check finds in a sample for these files once the field at this path has this value."""
    result = part = json.loads((SAMPLES / sample).read_text())
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return [found["code"] for found in podfit("check", *files, "--plan", "-", given=json.dumps(result))["findings"]]


def closed(schema: Any) -> Any:
    """The schema without its room for later fields, so that a field which it does not describe fails."""
    definitions = json.loads(json.dumps(schema["definitions"]))
    for name, definition in definitions.items():
        inherited = schema if name[0].isupper() else definitions["node"] if name == "newNode" else {}
        if "properties" in definition and name != "node":
            definition["propertyNames"] = {"enum": [*definition["properties"], *inherited.get("properties", [])]}
    return {**schema, "definitions": definitions}


class FormatsTest(unittest.TestCase):
    def test_stored_samples_keep_to_the_schema(self) -> None:
        samples = [json.loads(path.read_text()) for path in SAMPLES.glob("*.json")]
        for sample in samples:
            jsonschema.validate(sample, SCHEMA)
        self.assertEqual({sample["kind"] for sample in samples} | {"List"}, set(SCHEMA["properties"]["kind"]["enum"]))

    def test_stored_results_are_still_valid(self) -> None:
        for name in ("plan.json", "estimate.json", "settled-estimate.json"):
            self.assertEqual(podfit("check", *INPUT, "--plan", str(SAMPLES / name))["findings"], [])
        for name in ("consolidation.json", "settled-plan.json", "repacked-plan.json"):
            self.assertEqual(podfit("check", *RUNNING, "--plan", str(SAMPLES / name))["findings"], [])

    def test_the_stored_workload_kind_still_makes_its_pods(self) -> None:
        pools = [{"name": "a"}, {"name": "b", "replicas": 5}, {"name": "c", "paused": True}]
        server = {"apiVersion": "example.com/v1", "kind": "ModelServer", "metadata": {"name": "chat"}}
        given = json.dumps({**server, "spec": {"pools": pools}})
        plan = podfit("plan", f"-f{SAMPLES / 'workload-kind.json'}", "-f", "-", given=given)
        self.assertEqual(plan["summary"]["scheduled"], (1 + 3) * 2)

    def test_check_refuses_an_edited_consolidation(self) -> None:
        for path, value, code in (
            (["summary", "removedNodes"], 9, "WrongCount"),
            (["summary", "hourlyCostAfter"], 0.01, "WrongPrice"),
            (["summary", "totalHourlyCostAfter"], 0.01, "WrongPrice"),
            (["budgets", 0, "nodePool"], "other", "InvalidReference"),
            (["verdicts", 0, "verdict"], "keep", "WrongVerdict"),
            (["steps", 0, "removed"], ["held"], "NodeBlocked"),
            (["steps", 0, "removed"], ["nowhere"], "InvalidReference"),
            (["steps", 1, "moves", 0, "pod"], "default/nobody", "InvalidReference"),
            (["steps", 1, "replacement", "capacityTypes"], [], "InvalidReference"),
        ):
            for name, within in (("consolidation.json", []), ("settled-plan.json", ["settled"])):
                with self.subTest(name=name, path=path):
                    self.assertIn(code, codes_after_edit(name, within + path, value))
        self.assertEqual(codes_after_edit("settled-plan.json", ["summary", "settledHourlyCost"], 0), ["WrongPrice"])

    def test_check_refuses_an_edited_settled_estimate(self) -> None:
        for path, value, code in (
            (["summary", "newNodes"], 9, "WrongCount"),
            (["summary", "totalHourlyCost"], 0.01, "WrongPrice"),
            (["nodeGroups", 0, "addedNodes"], 9, "WrongCount"),
            (["newNodes", 0, "price"], 0.01, "WrongPrice"),
            (["newNodes", 0, "zone"], "elsewhere", "InvalidReference"),
            (["newNodes", 1, "name"], "workers-0", "InvalidReference"),
            (["newNodes", 1, "pods"], [], "PodMissing"),
            (["rounds", 0, "chosen"], "others", "InvalidReference"),
        ):
            with self.subTest(path=path):
                self.assertIn(code, codes_after_edit("settled-estimate.json", ["settled", *path], value, INPUT))

    def test_a_verdict_need_not_have_a_price(self) -> None:
        self.assertEqual(codes_after_edit("consolidation.json", ["verdicts", 0, "price"], None), [])
        self.assertEqual(codes_after_edit("consolidation.json", ["verdicts", 0, "price"], 99), ["WrongPrice"])

    def test_the_schema_describes_all_that_is_written(self) -> None:
        for args in (
            ["plan", *INPUT, "--max-types", "0", "--rounds", "2", "--now", "2026-07-01T12:00:00Z"],
            ["plan", "-fexamples/shop", "--scale", "web=2", "--replicas", "max", "--reserved-enis", "1"],
            ["plan", *RUNNING, "--settle", "--spot-to-spot", "--steps", "1"],
            ["plan", *RUNNING, "--repack"],
            ["explain", "-fexamples/eks/eksctl.yaml"],
            ["consolidate", *RUNNING, "--max-types", "0"],
            ["savings", *RUNNING],
            ["estimate", *INPUT],
            ["estimate", *INPUT, "--balance-similar-node-groups", "--balancing-label=a", "--startup-taint=b",
             "--brief"],
            ["lint", *INPUT, "--fixture"],
            ["explain", *INPUT],
            ["explain", *RUNNING, "Node/held"],
            ["explain", *RUNNING, "Node/roomy"],
            ["explain", "-fexamples/shop", "web"],
            ["diff", *INPUT[1:], "--base", "examples/own-cloud.yaml", "--head", str(SAMPLES / "manifests.yaml")],
            ["catalog", "--where", "karpenter.k8s.aws/instance-family=p5"],
            ["kinds"],
        ):
            with self.subTest(args=args):
                jsonschema.validate(podfit(*args), closed(SCHEMA))

    def test_the_schema_refuses_a_broken_plan(self) -> None:
        plan = json.loads((SAMPLES / "plan.json").read_text())
        plan["newNodes"][0]["launch"]["price"] = "free"
        self.assertRaises(jsonschema.ValidationError, jsonschema.validate, plan, SCHEMA)

    def test_the_schema_refuses_a_broken_workload_kind(self) -> None:
        kind = json.loads((SAMPLES / "workload-kind.json").read_text())
        kind["spec"]["groups"][0]["count"] = "spec.replicas"
        self.assertRaises(jsonschema.ValidationError, jsonschema.validate, kind, SCHEMA)


if __name__ == "__main__":
    unittest.main()
