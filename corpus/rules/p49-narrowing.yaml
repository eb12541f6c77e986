apiVersion: podfit/v1
kind: Case
about: Each pod narrows an open node, until one that wants another zone needs a node of its own.
rules: [P49]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes:
  - {pods: [default/a, default/b, default/c], instanceTypes: [large], launch: {zone: c}}
  - {pods: [default/d], instanceTypes: [small, large], launch: {zone: b}}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b, c]}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a, c]}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: d}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {topology.kubernetes.io/zone: b}}
