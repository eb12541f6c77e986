apiVersion: podfit/v1
kind: Case
about: A volume's node affinity and its zone label must both allow the node.
rules: [K11]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/near]}]
    unscheduled: [{pod: default/far, reason: TemplateRejects}, {pod: default/pinned, reason: TemplateRejects}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: near, labels: {topology.kubernetes.io/zone: a__b}}
spec: {csi: {driver: disk.example.com}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: far, labels: {topology.kubernetes.io/zone: b__c}}
spec: {csi: {driver: disk.example.com}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pinned}
spec:
  csi: {driver: disk.example.com}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: near, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: near}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: far, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: far}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pinned, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: pinned}
---
apiVersion: v1
kind: Pod
metadata: {name: near}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: near, persistentVolumeClaim: {claimName: near}}]
---
apiVersion: v1
kind: Pod
metadata: {name: far}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: far, persistentVolumeClaim: {claimName: far}}]
---
apiVersion: v1
kind: Pod
metadata: {name: pinned}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: pinned, persistentVolumeClaim: {claimName: pinned}}]
