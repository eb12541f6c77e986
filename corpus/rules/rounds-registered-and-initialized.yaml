apiVersion: podfit/v1
kind: Case
about: >-
  The pool's labels contradict registered and initialized, so its open node refuses the pod that selects them. Once
  launched, the node has both all the same.
rules: [P25, Rounds]
args: [plan, --literal, -f, _types.yaml]
expect:
  summary: {rounds: 2}
  newNodes: [{pods: [default/first, default/picky]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    metadata: {labels: {karpenter.sh/registered: "false", karpenter.sh/initialized: "false"}}
    spec: {requirements: []}
status: {conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: old, deletionTimestamp: "2026-01-01T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: first}
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: picky}
spec:
  containers: [{name: app}]
  nodeName: old
  nodeSelector: {karpenter.sh/registered: "true", karpenter.sh/initialized: "true"}
