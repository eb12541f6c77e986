apiVersion: podfit/v1
kind: Case
about: A claim lies in a zone that the pool leaves out.
args: [explain, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  causes:
  - objects: [NodePool/default, PersistentVolumeClaim/default/data]
    fixes: [{message: "in NodePool/default, also allow topology.kubernetes.io/zone=b"}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  csi: {driver: disk.example.com}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk}
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
