apiVersion: podfit/v1
kind: Case
about: Pods are ignored for a bound that is no integer, an unknown capacity type and a restricted key.
rules: [P17, P19]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: []
  ignored:
  - {pod: default/bound, reason: InvalidRequirement}
  - {pod: default/capacity, reason: InvalidRequirement}
  - {pod: default/host, reason: InvalidRequirement}
  - {pod: default/subdomain, reason: InvalidRequirement}
---
apiVersion: v1
kind: Pod
metadata: {name: bound}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}
        - {matchExpressions: [{key: example.com/cpus, operator: Gt, values: [two]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: capacity}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeSelector: {karpenter.sh/capacity-type: cheap}
---
apiVersion: v1
kind: Pod
metadata: {name: host}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {kubernetes.io/hostname: old}}
---
apiVersion: v1
kind: Pod
metadata: {name: subdomain}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {my.karpenter.sh/team: red}}
