apiVersion: podfit/v1
kind: Case
about: The AWS CLI's files make a catalogue with the latest Linux spot price, and nothing unpriced is available.
args: [catalog, -f, _types.json, -f, _market.json]
expect:
  items:
  - metadata: {name: m5.large, labels: {topology.kubernetes.io/region: eu-west-1}}
    spec:
      capacity: {cpu: 2, memory: 7577Mi, pods: 29}
      offerings:
      - {zone: eu-west-1a, capacityType: on-demand, price: 0.107}
      - {zone: eu-west-1a, capacityType: spot, price: 0.04}
      - {zone: eu-west-1b, capacityType: on-demand, price: 0.107}
      - {zone: eu-west-1b, capacityType: spot, available: false}
  - metadata: {name: g4dn.xlarge}
    spec: {capacity: {nvidia.com/gpu: 1}, lastResort: true, offerings: [{available: false}, {available: false}]}
stderr: "no price in this region for g4dn.xlarge"
