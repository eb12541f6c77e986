apiVersion: podfit/v1
kind: Case
about: A volume's beta zone label is compared with a node's own beta label, and only without one with the modern label.
rules: [K11]
args: [estimate, --literal]
expect:
  nodeGroups:
  - {name: right, scheduled: 1}
---
apiVersion: v1
kind: Node
metadata:
  name: old
  labels: {topology.kubernetes.io/zone: a, failure-domain.beta.kubernetes.io/zone: b}
status:
  allocatable: {cpu: "4", memory: 1Gi, pods: 110}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: right}
spec:
  template:
    metadata: {labels: {topology.kubernetes.io/zone: a}}
    status: {capacity: {cpu: "4", memory: 1Gi, pods: 110}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk, labels: {failure-domain.beta.kubernetes.io/zone: a}}
spec: {}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk}
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec: {containers: [{name: app}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
