apiVersion: podfit/v1
kind: Case
about: A pod that may not be disrupted is reported, not lost.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --drain, node-a]
expect: {summary: {pods: 1}}
stderr: "holds default/held on a deleting node"
---
apiVersion: v1
kind: Pod
metadata: {name: held, annotations: {karpenter.sh/do-not-disrupt: "true"}}
spec:
  nodeName: node-a
  containers: [{name: main, resources: {requests: {cpu: 100m}}}]
