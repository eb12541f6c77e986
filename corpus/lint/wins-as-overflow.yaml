apiVersion: podfit/v1
kind: Case
about: A pool behind one with limits, or with a label of its own, can win.
args: [lint, --literal, -f, ../rules/_types.yaml]
expect:
  findings: []
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: first}
spec: {weight: 9, limits: {cpu: 100}, template: {spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: overflow}
spec: {weight: 5, template: {spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: team}
spec: {template: {metadata: {labels: {team: red}}, spec: {requirements: []}}}
