# A node group of machines with one CPU, in zone a.
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec:
  template:
    metadata: {labels: {topology.kubernetes.io/zone: a}}
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}
