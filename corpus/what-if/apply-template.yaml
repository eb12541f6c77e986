apiVersion: podfit/v1
kind: Case
about: A changed request replaces the pods, and the live count stays.
rules: [U11]
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --apply, _larger.yaml]
expect: {newNodes: [{pods: [default/web-0, default/web-1], launch: {instanceType: large}}]}
