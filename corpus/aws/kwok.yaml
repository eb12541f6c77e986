apiVersion: podfit/v1
kind: Case
about: kwok's types get its labels, pod limit and overhead, in either shape of offering.
args: [catalog, -f, _kwok.json]
expect:
  items:
  - metadata:
      labels: {karpenter.kwok.sh/instance-family: c, karpenter.kwok.sh/instance-size: 4, karpenter.kwok.sh/instance-memory: 8Gi}
    spec:
      capacity: {pods: 110}
      overhead: {cpu: 100m, memory: 10Mi}
      offerings: [{zone: test-zone-a, capacityType: spot, available: null}, {zone: test-zone-b, price: 0.2}]
