apiVersion: podfit/v1
kind: Case
about: A pool whose label contradicts its own requirement leaves a key with no value, which is written as DoesNotExist.
args: [plan, --literal, -f, ../_formats/instance-type.json]
expect:
  newNodes:
  - requirements:
    - {key: example.com/team, operator: DoesNotExist, contradictory: true}
    - {key: karpenter.sh/capacity-type}
    - {key: karpenter.sh/nodepool}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: main}
spec:
  template:
    metadata: {labels: {example.com/team: red}}
    spec:
      requirements:
      - {key: example.com/team, operator: In, values: [blue]}
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: web}]}
