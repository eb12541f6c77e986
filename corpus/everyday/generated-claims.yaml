apiVersion: podfit/v1
kind: Case
about: Claims are made up for ephemeral volumes and for a StatefulSet's templates.
rules: [U3]
args: [plan, -f, _types.yaml]
expect: {summary: {scheduled: 2}, newNodes: [{launch: {zone: b}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: zonal}}]
  template:
    metadata: {labels: {app: db}}
    spec:
      volumes: [{name: tmp, ephemeral: {volumeClaimTemplate: {spec: {}}}}]
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [b]}]}]
