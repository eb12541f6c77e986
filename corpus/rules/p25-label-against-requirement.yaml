apiVersion: podfit/v1
kind: Case
about: A pool's label contradicts its requirement, which stops only a pod that names the key.
rules: [P14, P25]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes:
  - requirements: [{key: karpenter.sh/nodepool, operator: In, values: [default]}, {key: team, operator: DoesNotExist}]
    pods: [default/easy]
  unscheduled: [{pod: default/picky, reason: IncompatibleRequirements}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {metadata: {labels: {team: blue}}, spec: {requirements: [{key: team, operator: In, values: [red]}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: easy}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: picky}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {team: blue}}
