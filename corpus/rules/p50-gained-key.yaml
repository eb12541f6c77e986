apiVersion: podfit/v1
kind: Case
about: Once a NotIn pod has defined a key on an open node, an In pod can join it.
rules: [P50]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/a, default/b]}]
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: team, operator: NotIn, values: [red]}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {team: blue}}
