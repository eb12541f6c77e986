apiVersion: podfit/v1
kind: Case
about: A key without a slash has no prefix, so it is not restricted even if it reads like a restricted domain.
rules: [P17]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{pods: [default/web]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {metadata: {labels: {karpenter.sh: mine}}, spec: {requirements: []}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app}], nodeSelector: {karpenter.sh: mine}}
