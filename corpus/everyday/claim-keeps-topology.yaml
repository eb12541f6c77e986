apiVersion: podfit/v1
kind: Case
about: A claim of an Immediate default class is held to that class's zones.
rules: [U3]
args: [plan, -f, _types.yaml]
expect:
  newNodes:
  - launch: {zone: b}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: ebs.csi.aws.com
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [b]}]}]
