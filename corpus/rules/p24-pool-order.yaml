apiVersion: podfit/v1
kind: Case
about: The heaviest pools go first, and of those the greatest name.
rules: [P24]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{nodePool: b, pods: [default/web]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: a}
spec: {weight: 5, template: {spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: b}
spec: {weight: 5, template: {spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: c}
spec: {weight: 1, template: {spec: {requirements: []}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
