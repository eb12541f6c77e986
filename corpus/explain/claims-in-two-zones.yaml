apiVersion: podfit/v1
kind: Case
about: Claims in different zones are named, and no edit is offered.
args: [explain, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  causes:
  - objects: [NodePool/default, PersistentVolumeClaim/default/left, PersistentVolumeClaim/default/right]
    fixes: []
    searchCutShort: false
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: left}
spec:
  csi: {driver: disk.example.com}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: right}
spec:
  csi: {driver: disk.example.com}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: left, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: left}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: right, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: right}
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes:
  - {name: left, persistentVolumeClaim: {claimName: left}}
  - {name: right, persistentVolumeClaim: {claimName: right}}
