apiVersion: podfit/v1
kind: Case
about: One term must hold; an empty term never does, Gt is strict, and matchFields tests the name.
rules: [K8]
args: [estimate, --literal]
status: 1
expect:
  existingNodes: [{name: old, pods: [default/by-name]}]
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/second-term]}]
    unscheduled:
    - {pod: default/at-bound, reason: TemplateRejects}
    - {pod: default/empty-term, reason: TemplateRejects}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {template: {metadata: {labels: {cores: "4"}}, status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: second-term}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - {matchExpressions: [{key: cores, operator: Lt, values: ["4"]}]}
        - {matchExpressions: [{key: cores, operator: Gt, values: ["3"]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: at-bound}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: empty-term}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: []}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: by-name}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [old]}]}]
